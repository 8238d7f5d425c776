#pragma once

#include "models/formats/io/table_choices.h"

#include <functional>

class QWidget;

namespace benchloupe {

/// Shows how the table is read and lets the user correct it. `answer` is called only on Open.
void askHowToRead(QWidget* parent, const tables::TableFile& file,
                  const std::function<void(const tables::TableChoices&)>& answer);

} // namespace benchloupe
