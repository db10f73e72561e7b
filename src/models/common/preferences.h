#pragma once

#include <QHash>
#include <QObject>
#include <QVariant>

#include <algorithm>
#include <type_traits>

namespace parlour {

/// A stored choice. A game declares its own beside its model, with keys such as "hangman/picture".
template <class Value>
struct Setting {
    const char* key;
    Value fallback;
};

/// A number that stays in its range, whatever the file says.
template <>
struct Setting<int> {
    const char* key;
    int fallback;
    int min;
    int max;
};

namespace settings {
inline const Setting<QString> kTheme{"theme", "system"}; // "system", "light" or "dark"
inline const Setting<QString> kLanguage{"language", {}}; // Empty follows the system.
constexpr Setting<bool> kAnimations{"animations", true};
constexpr Setting<bool> kMuted{"sound/muted", false};
constexpr Setting<int> kVolume{"sound/volume", 70, 0, 100};
constexpr Setting<bool> kDiscShapes{"connect4/discShapes", false};
constexpr Setting<int> kSolverMegabytes{"connect4/solverMegabytes", 128, 16, 16384};
constexpr Setting<int> kComputerSpeed{"mlstone/computerSpeed", 3, 1, 5}; // 1 is slowest.
} // namespace settings

/// Every stored choice, over QSettings.
class Preferences : public QObject {
    Q_OBJECT

public:
    static Preferences& instance();

    template <class Value>
    static Value get(const Setting<Value>& setting) {
        const QVariant stored = instance().read(setting.key);
        auto value = stored.isValid() ? stored.value<Value>() : setting.fallback;
        if constexpr (std::is_same_v<Value, int>) {
            return std::clamp(value, setting.min, setting.max);
        }
        return value;
    }

    template <class Value>
    static void set(const Setting<Value>& setting, const std::type_identity_t<Value>& value) {
        if (value != get(setting)) {
            instance().write(setting.key, QVariant::fromValue(value));
        }
    }

    /// Reads the file again.
    void reload();
    /// A newer version's file is read but never written: changes last until Parlour ends.
    bool isFromNewerVersion() const { return m_fromNewerVersion; }

signals:
    void changed(const QString& key);

private:
    Preferences();
    QVariant read(const char* key) const { return m_values.value(QLatin1String(key)); }
    void write(const char* key, const QVariant& value);

    // Painting reads these often, so they are kept in memory.
    QHash<QString, QVariant> m_values;
    bool m_fromNewerVersion = false;
};

} // namespace parlour
