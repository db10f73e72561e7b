#include "formats/mlstone/sml_parser.h"

#include "formats/mlstone/sml_lexer.h"

#include <algorithm>
#include <optional>
#include <span>

namespace parlour::mlstone {
namespace {

bool isOneOf(const Token& token, std::initializer_list<QStringView> spellings) {
    return std::ranges::any_of(spellings, [&](QStringView spelling) { return token.is(spelling); });
}

bool endsDeclaration(const Token& token) {
    return token.kind == Token::Kind::End ||
           isOneOf(token, {u";", u"val", u"and", u"fun", u"type", u"datatype", u"abstype", u"exception", u"open",
                           u"local", u"structure", u"signature", u"functor", u"infix", u"infixr", u"nonfix"});
}

bool opens(const Token& token) {
    return isOneOf(token, {u"(", u"[", u"{", u"let", u"local", u"struct", u"sig", u"abstype"});
}

bool closes(const Token& token) {
    return isOneOf(token, {u")", u"]", u"}", u"end"});
}

class Parser {
public:
    explicit Parser(QStringView text) : m_tokens(smlTokens(text, m_bindings)) {}

    Bindings parse() && {
        while (next().kind != Token::Kind::End) {
            if (skip(u"val")) {
                do {
                    readBinding();
                } while (skip(u"and"));
            } else if (!skip(u";")) {
                m_bindings.noteCode(next().place);
                skipOne();
                skipUntil(endsDeclaration);
            }
        }
        return std::move(m_bindings);
    }

private:
    const Token& next() const { return m_tokens[m_index]; }

    bool skip(QStringView spelling) {
        const bool found = next().is(spelling);
        m_index += found ? 1 : 0;
        return found;
    }

    /// Skips a token, or all that it opens.
    void skipOne() {
        const Place start = next().place;
        bool passedBinding = false;
        int depth = 0;
        do {
            if (next().kind == Token::Kind::End) {
                // Unfinished code at the end does no harm, unless it has swallowed bindings.
                if (passedBinding) {
                    Source::refuseOpenBracket(start);
                }
                return;
            }
            passedBinding = passedBinding || next().is(u"val");
            depth += (opens(next()) ? 1 : 0) - (closes(next()) ? 1 : 0);
            ++m_index;
        } while (depth > 0);
    }

    template <class Predicate>
    void skipUntil(Predicate stops) {
        while (!endsDeclaration(next()) && !stops(next())) {
            skipOne();
        }
    }

    void skipType() {
        if (skip(u":")) {
            skipUntil([](const Token& token) {
                return token.kind != Token::Kind::Word && !isOneOf(token, {u"(", u"{", u"*", u"-", u">"});
            });
        }
    }

    void readBinding() {
        const std::size_t start = m_index;
        if (next().kind == Token::Kind::Word && !endsDeclaration(next())) {
            const QString name = m_tokens[m_index++].spelling.toString();
            skipType();
            if (skip(u"=")) {
                m_bindings.bind(name, readBoundValue());
                return;
            }
        }
        // A pattern such as (Health, AIHealth): the names in it get values that would have to be worked out.
        m_index = start;
        m_bindings.noteCode(next().place);
        skipUntil([](const Token& token) { return token.is(u"="); });
        for (const Token& token : std::span(m_tokens).subspan(start, m_index - start)) {
            if (token.kind == Token::Kind::Word && !token.is(u"rec")) {
                m_bindings.bind(token.spelling.toString(), {Datum::Kind::Expression, token.place});
            }
        }
        skipUntil(endsDeclaration);
    }

    Datum readBoundValue() {
        const std::size_t start = m_index;
        if (auto value = readValue(); value && endsDeclaration(next())) {
            return std::move(*value);
        }
        const Place fault = next().place;
        const bool isCutShort = endsDeclaration(next()) && opens(m_tokens[start]) && !next().is(u"local");
        m_index = start;
        skipUntil(endsDeclaration);
        if (isCutShort && next().kind == Token::Kind::End) {
            Source::refuseOpenBracket(m_tokens[start].place);
        }
        return {Datum::Kind::Expression, fault};
    }

    /// Nothing if there is no plain value here; the next token is then the one at fault.
    std::optional<Datum> readValue() {
        auto value = readAtom();
        if (value) {
            skipType();
        }
        return value;
    }

    std::optional<Datum> readAtom() {
        const Token& token = next();
        if (token.kind == Token::Kind::Number || token.kind == Token::Kind::Text) {
            ++m_index;
            const auto kind = token.kind == Token::Kind::Number ? Datum::Kind::Number : Datum::Kind::Text;
            return Datum{kind, token.place, token.number, token.text};
        }
        if (skip(u"true") || skip(u"false")) {
            return Datum{Datum::Kind::Boolean, token.place, token.is(u"true") ? 1 : 0};
        }
        if (skip(u"nil")) {
            return Datum{Datum::Kind::List, token.place};
        }
        if (skip(u"[")) {
            return readItems({Datum::Kind::List, token.place}, u"]");
        }
        if (!skip(u"(")) {
            return std::nullopt;
        }
        auto tuple = readItems({Datum::Kind::Tuple, token.place}, u")");
        return tuple && tuple->items.size() == 1 ? std::move(tuple->items.front()) : std::move(tuple);
    }

    std::optional<Datum> readItems(Datum sequence, QStringView closer) {
        while (!skip(closer)) {
            auto item = sequence.items.empty() || skip(u",") ? readValue() : std::nullopt;
            if (!item) {
                return std::nullopt;
            }
            sequence.items.push_back(std::move(*item));
        }
        return sequence;
    }

    Bindings m_bindings{Qt::CaseSensitive};
    std::vector<Token> m_tokens;
    std::size_t m_index = 0;
};

} // namespace

Bindings parseSml(QStringView text) {
    return Parser(text).parse();
}

} // namespace parlour::mlstone
