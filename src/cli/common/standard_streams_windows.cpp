#include "cli/common/standard_streams.h"

#include <QTimer>

#include <future>
#include <qt_windows.h>
#include <thread>

namespace parlour {
namespace {

/// A console speaks UTF-16 whatever its code page is. Files and pipes carry bytes.
bool isConsole(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

/// Waits for a console's next line, or for whatever a pipe or a file has. Empty at the end.
QByteArray readSome(HANDLE handle) {
    constexpr DWORD kMost = 1 << 14;
    DWORD count = 0;
    if (isConsole(handle)) {
        constexpr char16_t kControlZ = 0x1A;
        QString line(kMost, Qt::Uninitialized);
        ReadConsoleW(handle, line.data(), kMost, &count, nullptr);
        line.truncate(count);
        return line.startsWith(kControlZ) ? QByteArray() : line.toUtf8();
    }
    QByteArray bytes(kMost, Qt::Uninitialized);
    ReadFile(handle, bytes.data(), kMost, &count, nullptr);
    return bytes.left(count);
}

class StandardStream : public QIODevice {
public:
    StandardStream(DWORD which, OpenMode mode) : m_handle(GetStdHandle(which)) { open(mode | Unbuffered); }

    bool isSequential() const override { return true; }

    /// Windows cannot tell when a line has been typed but by reading it, so a thread does that.
    bool isReady() {
        if (m_unread.isEmpty() && !m_coming.valid()) {
            std::packaged_task<QByteArray(HANDLE)> reading(readSome);
            m_coming = reading.get_future();
            std::thread(std::move(reading), m_handle).detach();
        }
        return !m_unread.isEmpty() || m_coming.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }

private:
    qint64 readData(char* data, qint64 most) override {
        if (m_unread.isEmpty() && most > 0) {
            m_unread = m_coming.valid() ? m_coming.get() : readSome(m_handle);
        }
        const qint64 count = std::min(most, m_unread.size());
        std::copy_n(m_unread.constData(), count, data);
        m_unread.remove(0, count);
        return count;
    }

    qint64 writeData(const char* data, qint64 size) override {
        DWORD count = 0;
        const QString text = isConsole(m_handle) ? QString::fromUtf8(data, size) : QString();
        if ((text.isEmpty()
                 ? WriteFile(m_handle, data, static_cast<DWORD>(size), &count, nullptr)
                 : WriteConsoleW(m_handle, text.utf16(), static_cast<DWORD>(text.size()), &count, nullptr)) == 0) {
            setErrorString(qt_error_string());
            return -1;
        }
        return size;
    }

    HANDLE m_handle;
    QByteArray m_unread;
    std::future<QByteArray> m_coming;
};

} // namespace

StandardStreams openStandardStreams() {
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return {std::make_unique<StandardStream>(STD_INPUT_HANDLE, QIODevice::ReadOnly),
            std::make_unique<StandardStream>(STD_OUTPUT_HANDLE, QIODevice::WriteOnly),
            std::make_unique<StandardStream>(STD_ERROR_HANDLE, QIODevice::WriteOnly),
            GetConsoleMode(errors, &mode) != 0 &&
                SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0};
}

std::unique_ptr<QObject> watchInput(QIODevice& input, const std::function<void()>& ready) {
    auto* stream = dynamic_cast<StandardStream*>(&input);
    if (stream == nullptr) {
        return nullptr;
    }
    auto looking = std::make_unique<QTimer>();
    looking->callOnTimeout([stream, ready] {
        if (stream->isReady()) {
            ready();
        }
    });
    looking->start(std::chrono::milliseconds(20));
    return looking;
}

} // namespace parlour
