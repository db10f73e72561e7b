#pragma once

#include <QString>

#include <string>

// Resources for drawPicture(), by English names. They are empty for what is not built in.

namespace parlour::mlstone {

/// Of a hero or a boss.
QString faceFile(const std::string& name);
/// Of a treasure. A power or a boss's rule has its owner's face.
QString ruleFile(const std::string& name);

} // namespace parlour::mlstone
