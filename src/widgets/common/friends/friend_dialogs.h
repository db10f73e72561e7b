#pragma once

#include "network/invitation.h"

#include <QCoreApplication>
#include <QHostAddress>

class QWidget;

namespace parlour {

/// The questions before a game with a friend elsewhere. Each gives nothing if the person cancels.
class FriendDialogs {
    Q_DECLARE_TR_FUNCTIONS(parlour::FriendDialogs)

public:
    struct Hosting {
        QString name;
        QHostAddress address;
        quint16 port;
    };
    struct Joining {
        QString name;
        Invitation invitation;
    };

    static std::optional<Hosting> askHosting(QWidget& parent, const QString& name);
    /// Takes only an invitation to `game`, or to any if that is empty. The one in `text`, if any, is filled in.
    static std::optional<Joining> askJoining(QWidget& parent, const QString& name, const QString& game,
                                             const QString& text);

private:
    static QString objectionTo(const QString& text, const QString& game);
};

} // namespace parlour
