#pragma once

#include "network/meeting.h"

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

    static std::optional<Hosting> askHosting(QWidget& parent, const QString& name);
    /// The invitation in `text`, if any, is filled in.
    static std::optional<Appointment> askJoining(QWidget& parent, const QString& name, const QString& text);

private:
    static QString objectionTo(const QString& text);
};

} // namespace parlour
