// `linkwave schema`: the JSON Schema of platform files, made from the models' own declarations.
#pragma once

#include "models/core/registry.hpp"

namespace linkwave {

std::string platform_schema(const registry& catalog);

}  // namespace linkwave
