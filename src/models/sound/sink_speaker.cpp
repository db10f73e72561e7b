#include "models/common/speaker.h"
#include "models/sound/mixer.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <memory>

namespace parlour {
namespace {

constexpr std::chrono::milliseconds kFeedingInterval{20};
constexpr qsizetype kBufferSamples = Mixer::kRate / 10;
/// The stream outlasts the last sound: its end is still on its way, and a reply often follows.
constexpr int kLingeringFeeds = 75;

/// Not QSoundEffect, which cannot queue sounds and in Qt 6.4 never finishes without a device.
class SinkSpeaker : public Speaker {
public:
    SinkSpeaker() {
        m_feeding.setInterval(kFeedingInterval);
        connect(&m_feeding, &QTimer::timeout, this, &SinkSpeaker::feed);
    }

    void play(Sound sound, double gain) override {
        if (m_stream != nullptr || open()) {
            m_mixer.add(sound, gain);
            m_idleFeeds = 0;
            feed();
        }
    }

private:
    /// Each stream asks for the default device anew, so headphones are followed.
    bool open() {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull()) {
            return false;
        }
        QAudioFormat format;
        format.setSampleRate(Mixer::kRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->setBufferSize(kBufferSamples * sizeof(qint16));
        m_stream = m_sink->start();
        if (m_stream != nullptr) {
            m_feeding.start();
        }
        return m_stream != nullptr;
    }

    void feed() {
        if (m_sink->state() == QAudio::StoppedState || m_idleFeeds > kLingeringFeeds) {
            close();
            return;
        }
        std::vector<qint16> samples(std::max<qsizetype>(m_sink->bytesFree(), 0) / sizeof(qint16));
        // A device that takes nothing is given up like an idle one.
        m_idleFeeds = m_mixer.isSilent() || samples.empty() ? m_idleFeeds + 1 : 0;
        if (!samples.empty()) {
            m_mixer.fill(samples);
            m_stream->write(reinterpret_cast<const char*>(samples.data()), std::span(samples).size_bytes());
        }
    }

    void close() {
        m_feeding.stop();
        m_stream = nullptr;
        m_sink.reset();
        m_mixer.clear();
    }

    Mixer m_mixer{":/sounds"};
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    QTimer m_feeding;
    int m_idleFeeds = 0;
};

} // namespace
} // namespace parlour

QObject* parlourMakeSpeaker() {
    return new parlour::SinkSpeaker;
}
