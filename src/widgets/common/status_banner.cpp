#include "widgets/common/status_banner.h"

#include "language/common/literals.h"
#include "language/common/printable.h"
#include "ui_status_banner.h"
#include "widgets/common/announcer.h"
#include "widgets/common/look/icons.h"
#include "widgets/common/look/painting.h"
#include "widgets/common/look/plain_text.h"
#include "widgets/common/look/theme.h"

#include <QAction>
#include <QEvent>
#include <QPainter>
#include <QPushButton>

namespace parlour {
namespace {

QIcon iconOf(Prompt::Sign sign, const std::function<QIcon(int seat)>& seatIcon) {
    if (sign == Prompt::Sign::First || sign == Prompt::Sign::Second) {
        return seatIcon(sign == Prompt::Sign::First ? 0 : 1);
    }
    // In the order of the signs.
    static constexpr auto kLooks = std::to_array<std::pair<const char*, QColor Theme::*>>({{"help", &Theme::accent},
                                                                                           {"info", &Theme::accent},
                                                                                           {"check", &Theme::good},
                                                                                           {"close", &Theme::bad},
                                                                                           {"warning", &Theme::warning},
                                                                                           {"trophy", &Theme::good},
                                                                                           {"flag", &Theme::bad},
                                                                                           {"equal", &Theme::accent},
                                                                                           {"hint", &Theme::accent},
                                                                                           {"eye", &Theme::text},
                                                                                           {"puzzle", &Theme::text},
                                                                                           {"edit", &Theme::accent}});
    const auto& [name, colour] = kLooks.at(static_cast<int>(sign) - static_cast<int>(Prompt::Sign::Question));
    return themedIcon(name, colour);
}

QColor tintOf(Prompt::Tone tone) {
    const Theme& theme = Theme::current();
    switch (tone) {
    case Prompt::Tone::Won:
        return theme.goodSoft;
    case Prompt::Tone::Lost:
        return theme.badSoft;
    case Prompt::Tone::Tied:
        return theme.accentSoft;
    case Prompt::Tone::Playing:
        break;
    }
    return Qt::transparent;
}

QPushButton* makeButton(QAction* action, bool primary, QWidget* parent) {
    auto* button = new QPushButton(parent);
    button->setProperty("primary", primary);
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    const auto follow = [button, action] {
        button->setText(QString(action->iconText()).replace(u'&', u"&&"_s));
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QFont fullHeadlineFont(const QFont& detail) {
    QFont font = detail;
    font.setPointSizeF(detail.pointSizeF() * 1.4);
    font.setWeight(QFont::DemiBold);
    return font;
}

/// Beside the buttons a headline may have to be smaller, but never smaller than the detail.
void fitHeadline(const Ui::StatusBanner& ui) {
    QLabel& label = *ui.statusHeadline;
    const QFont detail = ui.statusDetail->font();
    QFont font = fullHeadlineFont(detail);
    while (font.pointSizeF() > detail.pointSizeF() &&
           QFontMetrics(font).horizontalAdvance(label.text()) > label.width()) {
        font.setPointSizeF(font.pointSizeF() - 0.5);
    }
    label.setFont(font);
}

class HeadlineFitter : public QObject {
public:
    explicit HeadlineFitter(const Ui::StatusBanner& ui) : QObject(ui.statusHeadline), m_ui(ui) {
        ui.statusHeadline->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fitHeadline(m_ui);
        }
        return false;
    }

private:
    Ui::StatusBanner m_ui;
};

} // namespace

StatusBanner::StatusBanner(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StatusBanner>()) {
    m_ui->setupUi(this);
    setScale(1);
    new HeadlineFitter(*m_ui);
    m_speechTimer.setSingleShot(true);
    connect(&m_speechTimer, &QTimer::timeout, this, &StatusBanner::speak);
}

StatusBanner::~StatusBanner() = default;

void StatusBanner::setScale(double scale) {
    QFont detail = font();
    detail.setPointSizeF(QFontInfo(detail).pointSizeF() * scale);
    m_ui->statusDetail->setFont(detail);
    fitHeadline(*m_ui);
    m_ui->statusIcon->setFixedSize(QSize(36, 36) * scale * fontScale());
    for (QPushButton* button : std::as_const(m_buttons)) {
        button->setFont(detail);
    }
    setMinimumHeight(QFontMetrics(fullHeadlineFont(detail)).height() + 2 * QFontMetrics(detail).lineSpacing() + 14);
}

void StatusBanner::present(const Prompt& prompt, const std::function<QIcon(int seat)>& seatIcon) {
    const bool endsGame =
        std::exchange(m_prompt, prompt).tone == Prompt::Tone::Playing && prompt.tone != Prompt::Tone::Playing;
    QList<QAction*> offered;
    for (const Offer& offer : prompt.offers) {
        offered << actionFor(offer);
    }
    offered.removeAll(nullptr);
    m_icon = iconOf(prompt.sign, seatIcon);
    m_ui->statusHeadline->setText(plainSentences(printable(prompt.headline)));
    fitHeadline(*m_ui);
    m_ui->statusDetail->setText(plainSentences(prompt.detail));
    m_ui->statusDetail->setVisible(!prompt.detail.isEmpty());
    if (std::exchange(m_offered, offered) != offered) {
        rebuildButtons();
    }
    if (endsGame && !m_buttons.isEmpty()) {
        m_buttons.first()->setFocus();
    }
    update();
    if (!prompt.words().isEmpty()) {
        m_speechTimer.start(0);
    }
}

QAction* StatusBanner::actionFor(const Offer& offer) {
    if (!offer.effect) {
        return window()->findChild<QAction*>(offer.name);
    }
    QAction*& action = m_ownActions[offer.name];
    if (action == nullptr) {
        action = new QAction(this);
        action->setObjectName(offer.name);
        connect(action, &QAction::triggered, this, [this, name = offer.name] {
            // A copy, since the effect brings the next prompt.
            const std::vector<Offer> offers = m_prompt.offers;
            if (const auto taken = std::ranges::find(offers, name, &Offer::name);
                taken != offers.end() && taken->effect) {
                taken->effect();
            }
        });
    }
    action->setIconText(offer.text);
    action->setEnabled(offer.enabled);
    return action;
}

void StatusBanner::sayAloud() {
    m_saysAnyway = true;
    m_speechTimer.start(0);
}

void StatusBanner::speak() {
    const QString news = m_prompt.words();
    const bool isNews = !news.isEmpty() && std::exchange(m_said, news) != news;
    if (std::exchange(m_saysAnyway, false)) {
        announce(*this, isVisible() ? words() : QString());
    } else if (isNews && isVisible()) {
        announce(*this, news);
    }
}

QPushButton* StatusBanner::buttonFor(const QAction* action) const {
    return m_buttons.value(m_offered.indexOf(action));
}

void StatusBanner::rebuildButtons() {
    if (isAncestorOf(window()->focusWidget())) {
        emit focusLost();
    }
    for (QPushButton* button : std::exchange(m_buttons, {})) {
        // The click that led here may still be running.
        button->hide();
        button->deleteLater();
    }
    const bool isQuiet = !m_prompt.offers.empty() && m_prompt.offers.front().isQuiet;
    for (QAction* action : std::as_const(m_offered)) {
        m_buttons << makeButton(action, m_buttons.isEmpty() && !isQuiet, this);
        m_buttons.last()->setFont(m_ui->statusDetail->font());
        m_ui->buttonLayout->addWidget(m_buttons.last());
        m_buttons.last()->show();
    }
    placeButtons();
}

/// Below the words, where beside them they would leave too little room.
void StatusBanner::placeButtons() {
    constexpr double kLargestShare = 0.55;
    QBoxLayout* buttons = m_ui->buttonLayout;
    QBoxLayout* wanted = m_ui->row;
    if (buttons->sizeHint().width() > kLargestShare * width() && m_buttons.size() > 1) {
        wanted = m_ui->words;
    }
    if (auto* holder = static_cast<QLayout*>(buttons->parent()); holder != wanted) {
        holder->removeItem(buttons);
        buttons->setParent(nullptr);
        buttons->setContentsMargins(0, wanted == m_ui->words ? 4 : 0, 0, 0);
        wanted->addLayout(buttons);
        wanted->setAlignment(buttons, Qt::AlignLeft);
    }
}

void StatusBanner::resizeEvent(QResizeEvent* /*event*/) {
    placeButtons();
}

void StatusBanner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tintOf(m_prompt.tone));
    painter.drawRoundedRect(rect(), 12, 12);
    // Painted here, not set as a pixmap, so that it follows the theme.
    m_icon.paint(&painter, m_ui->statusIcon->geometry());
}

} // namespace parlour
