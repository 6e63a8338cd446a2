// Reads XML as a stream, with Expat, so that a large document is never in memory all at once.
#pragma once

#include "core/motion/checkpoint.h"

#include <span>
#include <string_view>

namespace kinetape {

/// Names come without their prefixes.
struct XmlElement {
    std::string_view name;
    const char** attributes = nullptr; // names and values in turn

    /// Empty if it is missing.
    std::string_view attribute(std::string_view wanted) const;
    /// The attribute as a non-negative integer, or `fallback` if it is not one.
    std::size_t count(std::string_view wanted, std::size_t fallback) const;
};

class XmlHandler {
public:
    virtual ~XmlHandler() = default;

    virtual void start(const XmlElement& element) = 0;
    /// The text of one element may come in several parts.
    virtual void text(std::string_view /*part*/) {}
    virtual void end(std::string_view /*name*/) {}
};

/// Gives the next part of a document, which is empty at its end.
using XmlSource = std::function<std::string_view()>;

XmlSource partsOf(std::string_view document);

/// Throws a `Refusal` for a document that is damaged, or is built to take up memory.
void readXml(const XmlSource& source, XmlHandler& handler, const Checkpoint& checkpoint);

} // namespace kinetape
