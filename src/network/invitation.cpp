#include "network/invitation.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <limits>

namespace parlour {

QString Invitation::text() const {
    // In a URL, the percent sign before an IPv6 address's scope is escaped.
    const QString host = address.contains(u':') ? u'[' + QString(address).replace(u'%', "%25") + u']' : address;
    return QStringLiteral("parlour://%1:%2/%3/%4").arg(host, QString::number(port), game, secret);
}

std::optional<Invitation> Invitation::find(const QString& text) {
    static const QRegularExpression pattern(
        R"(parlour://(?|\[([0-9a-f:.]{2,45}(?:%[\w.-]{1,64})?)\]|([\w.-]{1,253})):(\d{1,5})/(\w{1,20})/([a-z2-9]{20})\b)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression escapedScope("%25(?=.)");
    const QRegularExpressionMatch match = pattern.match(text);
    const int port = match.captured(2).toInt();
    if (port < 1 || port > std::numeric_limits<quint16>::max()) {
        return std::nullopt;
    }
    return Invitation{match.captured(1).replace(escapedScope, "%"), static_cast<quint16>(port),
                      match.captured(3).toLower(), match.captured(4).toLower()};
}

QString Invitation::newSecret() {
    constexpr QStringView kSymbols = u"abcdefghijkmnpqrstuvwxyz23456789";
    constexpr int kLength = 20;
    QString secret;
    while (secret.size() < kLength) {
        secret += kSymbols[QRandomGenerator::system()->bounded(kSymbols.size())];
    }
    return secret;
}

} // namespace parlour
