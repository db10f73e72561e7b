#include "widgets/common/look/icons.h"

#include "language/common/literals.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace parlour {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor Theme::* colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_colour); }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {64, 64}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const Theme& theme = Theme::current();
        const QColor colour = mode == QIcon::Disabled ? mix(theme.outline, theme.window, 0.3) : theme.*m_colour;
        QFile file(":/icons/" + m_name + ".svg");
        if (file.open(QIODevice::ReadOnly)) {
            QSvgRenderer drawing(file.readAll().replace("currentColor", colour.name().toLatin1()));
            drawing.setAspectRatioMode(Qt::KeepAspectRatio);
            drawing.render(painter, rect);
        }
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString key = u"icon %1 %2 %3x%4 %5"_s.arg(m_name, (Theme::current().*m_colour).name())
                                .arg(size.width())
                                .arg(size.height())
                                .arg(static_cast<int>(mode));
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            paint(&painter, picture.rect(), mode, state);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_name;
    QColor Theme::* m_colour;
};

} // namespace

QIcon themedIcon(const QString& name, QColor Theme::* colour) {
    return QIcon(new ThemedIconEngine(name, colour));
}

} // namespace parlour
