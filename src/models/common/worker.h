#pragma once

#include <QMutex>
#include <QThread>
#include <QWaitCondition>

#include <functional>
#include <optional>
#include <stop_token>

namespace parlour {

/// Runs the latest request only. What an older request reports is dropped, so a stale result never shows.
///
/// A job works on copies. If it also uses a member of its model, such as a solver, declare the Worker after that
/// member: its destructor stops the job and waits for it.
class Worker : public QThread {
    Q_OBJECT

public:
    class Request {
    public:
        std::stop_token stopToken() const { return m_stop; }
        /// Runs `report` on the model's thread, unless the request is stale by then.
        void post(std::function<void()> report) const;

    private:
        friend class Worker;
        Request(Worker& thread, quint64 number, std::stop_token stop);

        Worker* m_thread;
        quint64 m_number;
        std::stop_token m_stop;
    };

    using Job = std::function<void(const Request&)>;

    Worker() = default;
    ~Worker() override;

    /// Cancels the current request and starts `job`, which may post any number of reports.
    void submit(Job job);

    /// Calls `work(stopToken)` on the thread, then `done(result)` on the model's.
    template <class Work, class Done>
    void submit(Work work, Done done) {
        submit([work = std::move(work), done = std::move(done)](const Request& request) mutable {
            request.post([done, result = work(request.stopToken())]() mutable { done(std::move(result)); });
        });
    }

    /// Returns at once.
    void cancel();
    bool isBusy() const { return m_busy; }

signals:
    void busyChanged(bool busy);

protected:
    void run() override;

private:
    struct Pending {
        Job job;
        Request request;
    };

    void replacePending(Job job);
    std::optional<Pending> waitForPending();
    void setBusy(bool busy);

    // Used on the model's thread only.
    quint64 m_latest = 0;
    std::stop_source m_stopSource;
    bool m_busy = false;

    QMutex m_mutex;
    QWaitCondition m_wake;
    std::optional<Pending> m_pending;
    bool m_quitting = false;
};

} // namespace parlour
