#pragma once

#include <QMutex>
#include <QThread>
#include <QWaitCondition>

#include <functional>
#include <memory>
#include <stop_token>

namespace parlour {

/// The one way to run something off the window's thread. Of submitted jobs only the latest runs, and what an older one
/// reports is dropped. Enqueued work is never dropped.
///
/// A job works on copies. If it also uses a member of its model, such as a solver, declare the Worker after that
/// member: its destructor stops the job, and waits for that and for all enqueued work.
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

    /// The same for work that must not be lost: `work()` runs after all that was enqueued before it.
    template <class Work, class Done>
    void enqueue(Work work, Done done) {
        enqueueTask([work = std::move(work), done = std::move(done)]() mutable -> Report {
            return [done, result = std::make_shared<decltype(work())>(work())]() mutable { done(std::move(*result)); };
        });
    }

    /// Cancels the submitted job, and returns at once.
    void cancel();
    bool isBusy() const { return m_isSearching || m_queued > 0; }

signals:
    void busyChanged(bool busy);

protected:
    void run() override;

private:
    using Report = std::function<void()>;
    using Task = std::function<void()>;

    void enqueueTask(std::function<Report()> work);
    void replacePending(Job job);
    Task waitForTask();
    void tellIfChanged();

    // Used on the model's thread only.
    quint64 m_latest = 0;
    std::stop_source m_stopSource;
    bool m_isSearching = false;
    int m_queued = 0;
    bool m_wasBusy = false;

    QMutex m_mutex;
    QWaitCondition m_wake;
    Task m_pending;
    QList<Task> m_queue;
    bool m_quitting = false;
};

} // namespace parlour
