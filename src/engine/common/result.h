#pragma once

#include <utility>
#include <variant>

namespace parlour {

/// A value, or the reason why there is none. `Value` and `Error` are different types.
template <class Value, class Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    bool ok() const { return m_content.index() == 0; }
    explicit operator bool() const { return ok(); }

    const Value& value() const& { return std::get<0>(m_content); }
    Value& value() & { return std::get<0>(m_content); }
    Value value() && { return std::get<0>(std::move(m_content)); }
    const Error& error() const { return std::get<1>(m_content); }

    const Value& operator*() const { return value(); }
    Value& operator*() { return value(); }
    const Value* operator->() const { return &value(); }
    Value* operator->() { return &value(); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace parlour
