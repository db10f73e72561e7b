#include "models/common/worker.h"

namespace parlour {

Worker::Request::Request(Worker& thread, quint64 number, std::stop_token stop)
    : m_thread(&thread), m_number(number), m_stop(std::move(stop)) {}

void Worker::Request::post(std::function<void()> report) const {
    auto ifCurrent = [thread = m_thread, number = m_number, report = std::move(report)] {
        if (number == thread->m_latest) {
            report();
        }
    };
    QMetaObject::invokeMethod(m_thread, std::move(ifCurrent), Qt::QueuedConnection);
}

Worker::~Worker() {
    m_stopSource.request_stop();
    {
        const QMutexLocker lock(&m_mutex);
        m_quitting = true;
        m_wake.wakeOne();
    }
    wait();
}

void Worker::submit(Job job) {
    replacePending(std::move(job));
    if (!isRunning()) {
        start();
    }
    setBusy(true);
}

void Worker::cancel() {
    replacePending({});
    setBusy(false);
}

void Worker::replacePending(Job job) {
    m_stopSource.request_stop();
    m_stopSource = {};
    ++m_latest;
    const QMutexLocker lock(&m_mutex);
    m_pending.reset();
    if (job) {
        m_pending = Pending{std::move(job), Request(*this, m_latest, m_stopSource.get_token())};
        m_wake.wakeOne();
    }
}

std::optional<Worker::Pending> Worker::waitForPending() {
    const QMutexLocker lock(&m_mutex);
    while (!m_pending && !m_quitting) {
        m_wake.wait(&m_mutex);
    }
    return m_quitting ? std::nullopt : std::exchange(m_pending, std::nullopt);
}

void Worker::run() {
    while (const auto pending = waitForPending()) {
        pending->job(pending->request);
        pending->request.post([this] { setBusy(false); });
    }
}

void Worker::setBusy(bool busy) {
    if (std::exchange(m_busy, busy) != busy) {
        emit busyChanged(busy);
    }
}

} // namespace parlour
