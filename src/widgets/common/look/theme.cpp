#include "widgets/common/look/theme.h"

#include "models/common/preferences.h"
#include "widgets/common/look/painting.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleHints>

#include <cmath>

namespace parlour {
namespace {

constexpr QColor rgb(QRgb value) {
    return {qRed(value), qGreen(value), qBlue(value)};
}

constexpr Theme kLight{
    .dark = false,
    .window = rgb(0xF6F4EF),
    .surface = rgb(0xFFFFFF),
    .sunken = rgb(0xEAE7DF),
    .border = rgb(0xD9D5CB),
    .outline = rgb(0x858A96),
    .text = rgb(0x1E2433),
    .mutedText = rgb(0x575E6E),
    .accent = rgb(0x2757C9),
    .good = rgb(0x146C43),
    .bad = rgb(0xB52D2A),
    .warning = rgb(0x825400),
    .onAccent = rgb(0xFFFFFF),
    .accentSoft = rgb(0xE1E9FB),
    .goodSoft = rgb(0xDCF1E3),
    .badSoft = rgb(0xFBE3E0),
    .warningSoft = rgb(0xFCEFCD),
    .blue = rgb(0x3566D6),
    .deepBlue = rgb(0x24479E),
    .coral = rgb(0xEF5B52),
    .gold = rgb(0xFBC53A),
    .green = rgb(0x45B075),
    .teal = rgb(0x27A5A8),
    .violet = rgb(0x8564D8),
    .ink = rgb(0x1E2433),
    .paper = rgb(0xFFFDF8),
};

constexpr Theme kDark{
    .dark = true,
    .window = rgb(0x171B24),
    .surface = rgb(0x242A37),
    .sunken = rgb(0x10131A),
    .border = rgb(0x384052),
    .outline = rgb(0x7A8398),
    .text = rgb(0xECEFF5),
    .mutedText = rgb(0xA9B1C3),
    .accent = rgb(0x8DB0FF),
    .good = rgb(0x6CD69B),
    .bad = rgb(0xFF948C),
    .warning = rgb(0xF2C45F),
    .onAccent = rgb(0x10131A),
    .accentSoft = rgb(0x243356),
    .goodSoft = rgb(0x1B382B),
    .badSoft = rgb(0x44262A),
    .warningSoft = rgb(0x3D331A),
    .blue = rgb(0x3460C4),
    .deepBlue = rgb(0x22408A),
    .coral = rgb(0xF2675E),
    .gold = rgb(0xF7C548),
    .green = rgb(0x45B075),
    .teal = rgb(0x2FB0B3),
    .violet = rgb(0x9376E0),
    .ink = rgb(0x1E2433),
    .paper = rgb(0xF4F1EA),
};

const Theme* applied = nullptr;

/// Fusion, with icons that grow with the font.
class FontScaledStyle : public QProxyStyle {
public:
    FontScaledStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_SmallIconSize:
        case PM_ButtonIconSize:
        case PM_ListViewIconSize:
        case PM_TabBarIconSize:
            return scaled(16);
        case PM_ToolBarIconSize:
        case PM_ToolBarExtensionExtent:
            return scaled(20);
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }
};

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    // First asked before the palette is ours.
    static const bool startedDark = QGuiApplication::palette().window().color().lightness() < 128;
    return startedDark;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.outline);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window@", theme.window},
        {"@surface@", theme.surface},
        {"@sunken@", theme.sunken},
        {"@border@", theme.border},
        {"@outline@", theme.outline},
        {"@text@", theme.text},
        {"@mutedText@", theme.mutedText},
        {"@accent@", theme.accent},
        {"@bad@", theme.bad},
        {"@onAccent@", theme.onAccent},
        {"@accentSoft@", theme.accentSoft},
        {"@accentHover@", mix(theme.accent, theme.text, 0.25)},
        {"@badSoft@", theme.badSoft},
        {"@warningSoft@", theme.warningSoft}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(QLatin1String(name), colour.name());
    }
    const QRegularExpression length(R"(@(\d+)(px|pt)@)");
    for (auto found = length.match(sheet); found.hasMatch(); found = length.match(sheet)) {
        sheet.replace(found.captured(), QString::number(scaled(found.captured(1).toInt())) + found.captured(2));
    }
    return sheet.replace("@mode@", theme.dark ? "dark" : "light");
}

void applyChosenTheme() {
    const bool followsDark = systemIsDark();
    const QString choice = qEnvironmentVariable("PARLOUR_THEME", Preferences::get(settings::kTheme));
    const Theme& theme = Theme::of(choice == u"dark" || (choice != u"light" && followsDark));
    if (std::exchange(applied, &theme) != &theme) {
        QApplication::setPalette(paletteOf(theme));
        qApp->setStyleSheet(styleSheetOf(theme));
    }
}

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

const Theme& Theme::current() {
    return applied != nullptr ? *applied : kLight;
}

const Theme& Theme::of(bool dark) {
    return dark ? kDark : kLight;
}

void Theme::install() {
    if (applied != nullptr) {
        applyChosenTheme();
        return;
    }
    QApplication::setStyle(new FontScaledStyle);
    // Without a desktop's setting Qt takes 9 points, which is small print beside a board.
    if (QFont font = QApplication::font(); font.pointSize() > 0 && font.pointSize() < 10) {
        font.setPointSize(10);
        QApplication::setFont(font);
    }
    applyChosenTheme();
    QObject::connect(&Preferences::instance(), &Preferences::changed, qApp, applyChosenTheme);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp, applyChosenTheme);
#endif
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [share](float low, float high) {
        return std::lerp(low, high, static_cast<float>(std::clamp(share, 0.0, 1.0)));
    };
    return QColor::fromRgbF(between(from.redF(), to.redF()), between(from.greenF(), to.greenF()),
                            between(from.blueF(), to.blueF()), between(from.alphaF(), to.alphaF()));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

double contrast(const QColor& first, const QColor& second) {
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace parlour
