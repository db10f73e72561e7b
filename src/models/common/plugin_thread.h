#pragma once

#include <QObject>

#include <functional>
#include <memory>

class QThread;

namespace parlour {

/// Keeps a plug-in that is slow to load, or that waits for a server, on a thread of its own. Its warnings are not
/// printed.
class PluginThread {
public:
    /// `entry` names the plug-in's function that makes its one object.
    PluginThread(QString plugin, const char* entry) : m_plugin(std::move(plugin)), m_entry(entry) {}
    ~PluginThread();

    /// The build tree and an installation have their plug-ins at the same place.
    static QString besideProgram(const QString& name);

    /// Calls `task` on the thread, with null if there is no plug-in. The first call loads it.
    void run(const std::function<void(QObject* made)>& task);

private:
    struct Host;

    QString m_plugin;
    const char* m_entry;
    std::unique_ptr<QThread> m_thread;
    Host* m_host = nullptr; ///< Deleted on its thread, when that ends.
};

} // namespace parlour
