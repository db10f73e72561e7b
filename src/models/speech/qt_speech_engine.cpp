#include "models/common/speech_engine.h"

#include <QTextToSpeech>

#include <algorithm>

namespace parlour {
namespace {

class QtSpeechEngine : public SpeechEngine {
public:
    QtSpeechEngine() {
        if (m_speech.state() != QTextToSpeech::Error) {
            m_locales = m_speech.availableLocales();
            m_locales.removeAll(QLocale::c());
            // One word has no sentence around it to help the ear.
            m_speech.setRate(-0.2);
        }
    }

    QStringList languages() const override {
        QStringList codes;
        for (const QLocale& locale : m_locales) {
            codes << QLocale::languageToCode(locale.language());
        }
        return codes;
    }

    void say(const QString& text, const QString& language, double volume) override {
        if (language == m_language || choose(language)) {
            m_language = language;
            m_speech.setVolume(volume);
            m_speech.say(text);
        }
    }

private:
    bool choose(const QString& language) {
        const QLocale wanted(language);
        const auto rank = [&, system = QLocale::system(), namesCountry = language.size() > 3](const QLocale& locale) {
            return std::tuple(locale.language() == wanted.language(),
                              !namesCountry && locale.territory() == system.territory(),
                              locale.territory() == wanted.territory());
        };
        const auto best = std::ranges::max_element(m_locales, {}, rank);
        if (best == m_locales.end() || best->language() != wanted.language()) {
            return false;
        }
        m_speech.setLocale(*best);
        // Qt takes eSpeak's Caribbean English, whose region it does not know, for the first of the United States.
        for (const QVoice& voice : m_speech.availableVoices()) {
            if (voice.name() == u"English (America)") {
                m_speech.setVoice(voice);
            }
        }
        return true;
    }

    QTextToSpeech m_speech;
    QList<QLocale> m_locales;
    QString m_language;
};

} // namespace
} // namespace parlour

QObject* parlourMakeSpeechEngine() {
    return new parlour::QtSpeechEngine;
}
