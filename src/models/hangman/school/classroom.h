#pragma once

#include "models/common/activity.h"
#include "models/hangman/lists/word_source.h"
#include "models/hangman/school/markbook.h"

namespace parlour::hangman {

class Model;

/// A teacher looks at who of a class needs which words, or ticks a paper test in.
class Classroom : public Activity {
    Q_OBJECT

public:
    static constexpr auto kKind = "class";

    /// From state(). What that leaves out is the latest class, and the latest list. Null without any class.
    static std::unique_ptr<Activity> make(Model& model, const QJsonObject& state);

    const QString& className() const { return m_className; }
    const QString& list() const { return m_list; }
    const QString& topic() const { return m_topic; }
    /// Empty while the list is being read, and if it cannot be.
    const Markbook& markbook() const { return m_markbook; }
    bool isTicking() const { return m_isTicking; }

    /// Reads it all afresh. If that class has gone it shows another, and after the last it leaves.
    void show(const QString& className, const QString& list, const QString& topic = {});
    /// Without a word, the pupil's whole test.
    void tick(int pupil, std::optional<int> word);

    QString kind() const override { return kKind; }
    Prompt prompt() const override;
    QJsonObject state() const override { return {{"class", m_className}, {"list", m_list}, {"topic", m_topic}}; }

private:
    explicit Classroom(Model& model);

    void take(const ReadResult<SharedList>& list);
    QString findings() const;
    void beginCheck();
    void toggleTicking();

    Model& m_model;
    QString m_className;
    QString m_list;
    QString m_topic;
    Markbook m_markbook;
    QString m_problem;
    bool m_isTicking = false;
    WordSource m_source;
};

} // namespace parlour::hangman
