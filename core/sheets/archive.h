// The XML documents in a zip archive, such as a workbook. They are unpacked by libzip as they are read.
#pragma once

#include "core/sheets/xml.h"

#include <QByteArray>

#include <memory>
#include <string>
#include <vector>

struct zip;

namespace kinetape {

class Archive {
public:
    /// Throws a `Refusal` if it is damaged, or if its documents are larger than the limit.
    Archive(QByteArray bytes, Checkpoint checkpoint);

    const std::vector<std::string>& names() const { return m_names; }
    /// 0 if it is missing.
    std::size_t sizeOf(const std::string& name) const;
    void read(const std::string& name, XmlHandler& handler);
    /// Calls `use` for each start tag. Does nothing if the document is missing.
    void readElements(const std::string& name, std::function<void(const XmlElement&)> use);

private:
    QByteArray m_bytes;
    Checkpoint m_checkpoint;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    std::vector<std::string> m_names;
    std::size_t m_unpacked = 0;
};

} // namespace kinetape
