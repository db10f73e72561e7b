#pragma once

#include <QtGlobal>

namespace parlour::test {

/// Makes a process stand still, or go on.
void setSuspended(qint64 process, bool isSuspended);
/// Permissions bind root only while it acts as somebody else.
void actAsNobody(bool isNobody);

} // namespace parlour::test
