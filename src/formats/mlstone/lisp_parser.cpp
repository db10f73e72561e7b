#include "formats/mlstone/lisp_parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace parlour::mlstone {
namespace {

// While a form is read, a symbol is an Expression with the symbol's name as its text.

bool isSymbol(const Datum& datum, QStringView name) {
    return datum.kind == Datum::Kind::Expression &&
           QString::fromStdString(datum.text).compare(name, Qt::CaseInsensitive) == 0;
}

void skipSpaceAndComments(Source& source) {
    do {
        source.skipSpace();
    } while (source.skipComment(u"#|", u"|#") ||
             (source.peek() == u';' && !source.takeWhile([](QChar character) { return character != u'\n'; }).empty()));
}

Datum readString(Source& source, Place start) {
    QString text;
    while (!source.skip(u"\"")) {
        source.skip(u"\\");
        if (source.atEnd()) {
            Source::refuseOpenString(start);
        }
        text += source.take();
    }
    return {Datum::Kind::Text, start, 0, text.toStdString()};
}

Datum readAtom(Source& source) {
    const Place place = source.place();
    if (source.skip(u"#\\")) {
        return {Datum::Kind::Expression, place, 0, source.take().toString().toStdString()};
    }
    const QStringView word = source.takeWhile(
        [](QChar character) { return !character.isSpace() && !QStringView(u"()\";'").contains(character); });
    const QStringView digits = word.mid(word.startsWith(u'-') || word.startsWith(u'+') ? 1 : 0);
    if (!digits.isEmpty() && std::ranges::all_of(digits, [](QChar digit) { return digit >= u'0' && digit <= u'9'; })) {
        return {Datum::Kind::Number, place, saturatedNumber(digits, 10, word.startsWith(u'-'))};
    }
    const Datum symbol{Datum::Kind::Expression, place, 0, word.toString().toStdString()};
    if (isSymbol(symbol, u"nil")) {
        return {Datum::Kind::LispList, place};
    }
    return isSymbol(symbol, u"t") ? Datum{Datum::Kind::Boolean, place, 1} : symbol;
}

Datum readForm(Source& source, int depth) {
    skipSpaceAndComments(source);
    const Place place = source.place();
    if (depth > kMaxNesting) {
        Source::refuseNesting(place);
    }
    if (source.skip(u"\"")) {
        return readString(source, place);
    }
    Datum list{Datum::Kind::LispList, place};
    if (source.skip(u"'") || source.skip(u"`")) {
        list.items.push_back({Datum::Kind::Expression, place, 0, "quote"});
        list.items.push_back(readForm(source, depth + 1));
        return list;
    }
    if (!source.skip(u"(")) {
        return readAtom(source);
    }
    for (skipSpaceAndComments(source); !source.skip(u")"); skipSpaceAndComments(source)) {
        if (source.atEnd()) {
            Source::refuseOpenBracket(place);
        }
        list.items.push_back(readForm(source, depth + 1));
    }
    return list;
}

/// What a form stands for without running anything: itself, or what it quotes.
Datum valueOf(Datum form) {
    if (form.items.empty()) {
        return form;
    }
    const bool isQuoted = form.items.size() == 2 && isSymbol(form.items.front(), u"quote");
    return isQuoted ? std::move(form.items.back()) : Datum{Datum::Kind::Expression, form.place};
}

bool isAssignment(const Datum& form) {
    return form.items.size() >= 3 && form.items[1].kind == Datum::Kind::Expression &&
           std::ranges::any_of(std::array<QStringView, 4>{u"setq", u"setf", u"defvar", u"defparameter"},
                               [&](QStringView name) { return isSymbol(form.items.front(), name); });
}

} // namespace

bool looksLikeLisp(const QString& text) {
    static const QRegularExpression start(QStringLiteral(R"(\A\s*+(;|#|\((?!\*)))"));
    static const QRegularExpression assignment(QStringLiteral(R"(\(\s*+(setq|setf|defvar|defparameter)\s)"),
                                               QRegularExpression::CaseInsensitiveOption);
    return text.contains(start) && text.contains(assignment);
}

Bindings parseLisp(QStringView text) {
    Bindings bindings(Qt::CaseInsensitive);
    Source source(text);
    for (skipSpaceAndComments(source); !source.atEnd(); skipSpaceAndComments(source)) {
        if (source.peek() == u')') {
            refuse(source.place(), Source::tr("This bracket closes nothing."));
        }
        Datum form = readForm(source, 0);
        if (!isAssignment(form)) {
            bindings.noteCode(form.place);
            continue;
        }
        for (std::size_t name = 1; name + 1 < form.items.size(); name += 2) {
            bindings.bind(QString::fromStdString(form.items[name].text), valueOf(std::move(form.items[name + 1])));
        }
    }
    return bindings;
}

} // namespace parlour::mlstone
