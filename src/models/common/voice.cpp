#include "models/common/voice.h"

#include "models/common/preferences.h"
#include "models/common/speech_engine.h"

#include <QFile>
#include <QLocale>

#include <atomic>
#include <mutex>

namespace parlour {
namespace {

QString& speechPlugin() {
    static QString path;
    return path;
}

} // namespace

/// The plug-in's thread outlives the voice if the speech server hangs.
struct Voice::Shared {
    std::mutex mutex;
    Voice* voice = nullptr;
    std::atomic<int> latest = 0;
};

Voice::Voice()
    : m_shared(std::make_shared<Shared>()), m_hasPlugin(QFile::exists(speechPlugin())),
      m_engine(speechPlugin(), "parlourMakeSpeechEngine") {
    m_shared->voice = this;
    connect(&Preferences::instance(), &Preferences::changed, this, &Voice::changed);
}

Voice::~Voice() {
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->voice = nullptr;
    ++m_shared->latest;
}

void Voice::usePlugin(const QString& path) {
    speechPlugin() = path;
}

void Voice::prepare() {
    if (!m_hasPlugin || std::exchange(m_isAsked, true)) {
        return;
    }
    m_engine.run([shared = m_shared](QObject* engine) {
        const bool isThere = engine != nullptr;
        const QStringList languages = isThere ? static_cast<SpeechEngine*>(engine)->languages() : QStringList();
        const std::scoped_lock lock(shared->mutex);
        if (Voice* voice = shared->voice) {
            QMetaObject::invokeMethod(voice, [voice, isThere, languages] {
                voice->m_hasPlugin = isThere;
                voice->m_languages = languages;
                emit voice->changed();
            });
        }
    });
}

QString Voice::whyNot(const QString& language) const {
    if (!m_hasPlugin) {
        return tr("This copy of Parlour was built without speech.");
    }
    if (m_languages && m_languages->isEmpty()) {
        return tr(
            "This computer has no voice, or nothing to play it on. On Linux, install speech-dispatcher-espeak-ng.");
    }
    if (language.isEmpty()) {
        return tr("The list names no language. You can choose one in its editor.");
    }
    const QLocale::Language wanted = QLocale(language).language();
    if (m_languages && !m_languages->contains(QLocale::languageToCode(wanted))) {
        return tr("This computer has no voice for the list’s language.");
    }
    const bool isMuted = Preferences::get(settings::kMuted) || Preferences::get(settings::kVolume) == 0;
    return isMuted ? tr("Parlour’s sound is turned off.") : QString();
}

void Voice::say(const QString& text, const QString& language) {
    if (!whyNot(language).isEmpty()) {
        return;
    }
    prepare();
    const double volume = static_cast<double>(Preferences::get(settings::kVolume)) / settings::kVolume.max;
    m_engine.run([text, language, volume, shared = m_shared, number = ++m_shared->latest](QObject* engine) {
        // Of the words that came while it was loading, only the last is still wanted.
        if (engine != nullptr && number == shared->latest) {
            static_cast<SpeechEngine*>(engine)->say(text, language, volume);
        }
    });
}

} // namespace parlour
