// Lets each test file enlist its Qt Test class under the file's own name.
#pragma once

#include <QTest>

#include <functional>
#include <memory>

namespace kinetape {

bool enlistSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

} // namespace kinetape

#define KINETAPE_SUITE(Suite) const bool enlisted##Suite = enlistSuite(__FILE__, std::make_unique<Suite>);
