#pragma once

#include <QObject>

#include <functional>

namespace parlour {

/// Calls `stop` in the event loop when the system or Ctrl+C asks the program to end, for as long as `owner` lives.
void onStopRequest(QObject& owner, const std::function<void()>& stop);

} // namespace parlour
