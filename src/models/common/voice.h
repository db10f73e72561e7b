#pragma once

#include "models/common/plugin_thread.h"

#include <QStringList>

#include <optional>

namespace parlour {

/// Says words aloud, at the volume of the preferences. Like sound, speech is a plug-in that its first use loads.
class Voice : public QObject {
    Q_OBJECT

public:
    Voice();
    ~Voice() override;

    /// For the voices that are made from now on. Until this is called there is none, so that no test talks.
    static void usePlugin(const QString& path);

    /// Loads the plug-in, and finds out which languages it has.
    void prepare();
    /// False in a build without speech.
    bool exists() const { return m_hasPlugin; }
    bool isLoaded() const { return m_languages.has_value(); }
    /// A sentence on why nothing in this language would be heard. Empty also while that is not known yet.
    QString whyNot(const QString& language) const;
    void say(const QString& text, const QString& language);

signals:
    /// whyNot() may have another answer.
    void changed();

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
    bool m_isAsked = false;
    bool m_hasPlugin;
    std::optional<QStringList> m_languages;
    PluginThread m_engine;
};

} // namespace parlour
