#pragma once

#include "cli/common/console.h"

#include <functional>

namespace parlour::test {

struct CommandOutput {
    int status;
    QString out;
    QString err;
};

using Command = std::function<ExitStatus(const QStringList&, Console&)>;

/// Runs a parlour-cli command in this process, with `input` as its standard input.
CommandOutput run(const Command& command, const QStringList& arguments, const QByteArray& input = {});

} // namespace parlour::test
