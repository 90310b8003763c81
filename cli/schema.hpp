// `linkwave schema`: the JSON Schemas of the files that users write.
#pragma once

#include "models/core/registry.hpp"

namespace linkwave {

/// Made from the models' own declarations.
std::string platform_schema(const registry& catalog);

std::string study_schema();

}  // namespace linkwave
