// Finds a model, parameter or choice by the id that somebody typed.
#pragma once

#include "core/text/message.h"

#include <vector>

namespace kinetape {

/// Ignores letter case and surrounding spaces. Null if there is no such id.
template <typename Item> const Item* findById(const std::vector<Item>& items, const QString& typed)
{
    for (const Item& item : items) {
        if (typed.trimmed().compare(toQString(item.id), Qt::CaseInsensitive) == 0)
            return &item;
    }
    return nullptr;
}

template <typename Item> QString listIds(const std::vector<Item>& items)
{
    QStringList ids;
    for (const Item& item : items)
        ids += toQString(item.id);
    return ids.join(u", ");
}

} // namespace kinetape
