#include "models/common/plugin_thread.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLibrary>
#include <QThread>

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <tuple>

namespace parlour {
namespace {

constexpr std::chrono::milliseconds kLongestGoodbye{500};

thread_local bool isPluginThread = false;
std::atomic<QtMessageHandler> earlierHandler = nullptr;

void printUnlessFromPlugin(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (const QtMessageHandler print = earlierHandler; print != nullptr && (!isPluginThread || type == QtFatalMsg)) {
        print(type, context, text);
    }
}

/// Qt warns of a missing server outside any logging category, so only the thread tells those warnings apart.
void silenceThisThread() {
    static std::once_flag installed;
    std::call_once(installed, [] { earlierHandler = qInstallMessageHandler(printUnlessFromPlugin); });
    isPluginThread = true;
}

} // namespace

struct PluginThread::Host : QObject {
    std::unique_ptr<QObject> made;
};

PluginThread::~PluginThread() {
    if (m_thread) {
        m_thread->quit();
        if (!m_thread->wait(QDeadlineTimer(kLongestGoodbye))) {
            // A server that hangs must not keep the program from ending. Qt Multimedia's statics would wait for it
            // too, so the program ends before them: all of its own is saved by then.
            std::ignore = m_thread.release();
            std::atexit([] { std::_Exit(EXIT_SUCCESS); });
        }
    }
}

QString PluginThread::besideProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + "/" PARLOUR_PLUGINS "/" + name + PARLOUR_PLUGIN_SUFFIX;
}

void PluginThread::run(const std::function<void(QObject* made)>& task) {
    if (!m_thread) {
        m_thread = std::make_unique<QThread>();
        m_host = new Host;
        m_host->moveToThread(m_thread.get());
        QObject::connect(m_thread.get(), &QThread::finished, m_host, &QObject::deleteLater);
        QMetaObject::invokeMethod(m_host, [host = m_host, plugin = m_plugin, name = m_entry] {
            silenceThisThread();
            if (const QFunctionPointer entry = plugin.isEmpty() ? nullptr : QLibrary::resolve(plugin, name)) {
                host->made.reset(reinterpret_cast<QObject* (*)()>(entry)());
            }
        });
        m_thread->start();
    }
    QMetaObject::invokeMethod(m_host, [host = m_host, task] { task(host->made.get()); });
}

} // namespace parlour
