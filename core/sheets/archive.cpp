#include "core/sheets/archive.h"

#include "core/sheets/sheet.h"

#include <zip.h>

namespace kinetape {

Archive::Archive(QByteArray bytes, Checkpoint checkpoint)
    : m_bytes(std::move(bytes)), m_checkpoint(std::move(checkpoint)), m_zip(nullptr, zip_discard)
{
    zip_source_t* source =
        zip_source_buffer_create(m_bytes.constData(), static_cast<zip_uint64_t>(m_bytes.size()), 0, nullptr);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        throw damagedFile();
    }
    std::size_t total = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
        const char* name = zip_get_name(m_zip.get(), static_cast<zip_uint64_t>(index), 0);
        const std::string& kept = m_names.emplace_back(name ? name : "");
        total += kept.ends_with(".xml") || kept.ends_with(".trk") ? sizeOf(kept) : 0;
        if (total > maxTableBytes)
            throw oversizedFile();
    }
}

std::size_t Archive::sizeOf(const std::string& name) const
{
    zip_stat_t facts{};
    return zip_stat(m_zip.get(), name.c_str(), 0, &facts) == 0
             ? static_cast<std::size_t>(std::min<zip_uint64_t>(facts.size, maxTableBytes + 1))
             : 0;
}

void Archive::read(const std::string& name, XmlHandler& handler)
{
    std::size_t left = sizeOf(name);
    m_unpacked += left;
    if (m_unpacked > maxTableBytes)
        throw oversizedFile();
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(m_zip.get(), name.c_str(), 0), zip_fclose);
    if (!file)
        throw damagedFile();
    std::string buffer(1 << 16, '\0');
    const auto nextPart = [&] {
        // An archive can understate a size, so reading more than the stated size is an error.
        const auto size = static_cast<std::size_t>(zip_fread(file.get(), buffer.data(), buffer.size()));
        if (size > left)
            throw damagedFile();
        left -= size;
        return std::string_view(buffer).substr(0, size);
    };
    readXml(nextPart, handler, m_checkpoint);
}

void Archive::readElements(const std::string& name, std::function<void(const XmlElement&)> use)
{
    struct Handler : XmlHandler {
        void start(const XmlElement& element) override { onStart(element); }
        std::function<void(const XmlElement&)> onStart;
    } handler;
    handler.onStart = std::move(use);
    if (sizeOf(name) > 0)
        read(name, handler);
}

} // namespace kinetape
