#include "widgets/common/look/painting.h"
#include "widgets/mlstone/cards/card_name.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTest>

using namespace parlour;
using namespace parlour::mlstone;

namespace {

/// Room for `share` of the word in the smallest letters, so that the tests hold for any font.
QSizeF roomFor(const QString& word, double share) {
    return {QFontMetricsF(pixelFont(9, QFont::DemiBold)).horizontalAdvance(word) * share, 21};
}

} // namespace

class TestMlstoneCardName : public QObject {
    Q_OBJECT

private slots:
    void keepsWordsWhole_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("share");
        QTest::addColumn<QString>("secondLine");
        QTest::newRow("ample") << "Parenthesis" << 1.5 << "";
        QTest::newRow("one letter over") << "Parenthesis" << 0.95 << "";
        QTest::newRow("tight") << "Parenthesis" << 0.8 << "";
        QTest::newRow("long first word") << "Parenthesis Imp" << 0.8 << "Imp";
        QTest::newRow("long second word") << "Open Parenthesis" << 0.8 << "Parenthesis";
        QTest::newRow("hyphen") << "Half-Parenthesis" << 0.8 << "Parenthesis";
    }

    void keepsWordsWhole() {
        QFETCH(QString, name);
        QFETCH(double, share);
        QFETCH(QString, secondLine);
        const CardName set = CardName::fitted(name, roomFor("Parenthesis", share));
        QCOMPARE(set.secondLine, secondLine);
        QCOMPARE(set.firstLine, name.chopped(secondLine.size()).trimmed());
        QCOMPARE(set.squeeze < 1, share < 1);
    }

    void cutsAWordThatWouldGetTooNarrow() {
        const CardName set = CardName::fitted("Parenthesis", roomFor("Parenthesis", 0.6));
        QVERIFY(!set.secondLine.isEmpty());
        QCOMPARE(set.firstLine + set.secondLine, "Parenthesis");
        QCOMPARE(set.squeeze, 1.0);
    }

    void narrowedLettersStayInTheirBox() {
        const QRectF box({20, 0}, roomFor("Parenthesis", 0.8));
        QImage blank(120, 21, QImage::Format_RGB32);
        blank.fill(Qt::white);
        QImage image = blank;
        QPainter painter(&image);
        CardName::fitted("Parenthesis", box.size()).draw(painter, box);
        QVERIFY(image != blank);
        painter.fillRect(box.toAlignedRect().adjusted(-1, 0, 1, 0), Qt::white);
        QCOMPARE(image, blank);
    }
};

QTEST_MAIN(TestMlstoneCardName)
#include "test_mlstone_card_name.moc"
