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
    start();
}

void Worker::cancel() {
    replacePending({});
}

void Worker::enqueueTask(std::function<Report()> work) {
    const auto finish = [this](const Report& report) {
        --m_queued;
        tellIfChanged();
        report();
    };
    {
        const QMutexLocker lock(&m_mutex);
        m_queue.append([this, work = std::move(work), finish] {
            QMetaObject::invokeMethod(this, std::bind_front(finish, work()), Qt::QueuedConnection);
        });
        m_wake.wakeOne();
    }
    start();
    ++m_queued;
    tellIfChanged();
}

void Worker::replacePending(Job job) {
    m_stopSource.request_stop();
    m_stopSource = {};
    ++m_latest;
    m_isSearching = job != nullptr;
    Task task;
    if (job) {
        task = [this, job = std::move(job), request = Request(*this, m_latest, m_stopSource.get_token())] {
            job(request);
            request.post([this] {
                m_isSearching = false;
                tellIfChanged();
            });
        };
    }
    {
        const QMutexLocker lock(&m_mutex);
        m_pending = std::move(task);
        m_wake.wakeOne();
    }
    tellIfChanged();
}

Worker::Task Worker::waitForTask() {
    const QMutexLocker lock(&m_mutex);
    while (m_queue.isEmpty() && !m_pending && !m_quitting) {
        m_wake.wait(&m_mutex);
    }
    if (!m_queue.isEmpty()) {
        return m_queue.takeFirst();
    }
    return m_quitting ? nullptr : std::exchange(m_pending, nullptr);
}

void Worker::run() {
    while (const Task task = waitForTask()) {
        task();
    }
}

void Worker::tellIfChanged() {
    if (std::exchange(m_wasBusy, isBusy()) != isBusy()) {
        emit busyChanged(isBusy());
    }
}

} // namespace parlour
