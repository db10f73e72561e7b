#pragma once

#include "formats/hangman/progress.h"
#include "models/common/worker.h"

namespace parlour::hangman {

/// Reads word lists off the window's thread, the latest request only.
class ListWorker : public QObject {
    Q_OBJECT

public:
    ListWorker() { connect(&m_thread, &Worker::busyChanged, this, &ListWorker::busyChanged); }

    /// Calls `work(progress)` on the thread, then `done(result)` here unless it was cancelled.
    template <class Work, class Done>
    void run(Work work, Done done) {
        m_thread.submit([this, work = std::move(work), done = std::move(done)](const Worker::Request& request) {
            const Progress progress(request.stopToken(), [this, &request](int percent) {
                request.post([this, percent] { emit progressed(percent); });
            });
            // Shared, since a report is copied on its way and a list may be large.
            request.post([done, result = std::make_shared<decltype(work(progress))>(work(progress))] {
                done(std::move(*result));
            });
        });
    }

    void cancel() { m_thread.cancel(); }
    bool isBusy() const { return m_thread.isBusy(); }

signals:
    void progressed(int percent);
    void busyChanged(bool isBusy);

private:
    Worker m_thread;
};

} // namespace parlour::hangman
