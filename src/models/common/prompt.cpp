#include "models/common/prompt.h"

#include "language/common/printable.h"

namespace parlour {

QString Prompt::words() const {
    return spoken ? *spoken : (asSentence(headline) + u' ' + detail).trimmed();
}

Prompt Prompt::silent() const {
    Prompt prompt = *this;
    prompt.spoken = QString();
    return prompt;
}

} // namespace parlour
