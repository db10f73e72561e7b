#pragma once

#include "formats/mlstone/bindings.h"

namespace parlour::mlstone {

struct Token {
    enum class Kind { Word, Number, Text, Symbol, End };

    Kind kind = Kind::End;
    Place place;
    QStringView spelling = {}; ///< of a Word or a Symbol
    qint64 number = 0;
    std::string text = {};

    bool is(QStringView wordOrSymbol) const { return spelling == wordOrSymbol; }
};

/// Splits Standard ML into tokens, the last of which is End. Comments are dropped, and noted in `bindings`.
std::vector<Token> smlTokens(QStringView text, Bindings& bindings);

/// `bytes` as a Standard ML string, in ASCII.
QString smlString(const std::string& bytes);

} // namespace parlour::mlstone
