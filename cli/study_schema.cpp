#include "cli/schema.hpp"

namespace linkwave {

std::string study_schema() {
  return R"json({
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "linkwave study",
  "type": "object",
  "required": ["format"],
  "additionalProperties": false,
  "properties": {
    "format": {"const": 1},
    "description": {"type": "string"},
    "platform": {"type": "string", "description": "A shipped name, or a file"},
    "workload": {"$ref": "#/definitions/workload"},
    "set": {"type": "object", "additionalProperties": {"$ref": "#/definitions/value"}},
    "seed": {"type": "integer", "minimum": 0},
    "warmup": {"type": ["integer", "string"], "description": "References, or a time"},
    "sweep": {"$ref": "#/definitions/product"},
    "points": {"anyOf": [{"$ref": "#/definitions/product"},
                         {"type": "array", "items": {"$ref": "#/definitions/product"}}]},
    "exclude": {"type": ["object", "array"], "items": {"$ref": "#/definitions/choice"}},
    "seeds": {"type": "integer", "minimum": 1, "description": "Runs of each point"},
    "baseline": {"$ref": "#/definitions/choice"},
    "measure": {"type": ["string", "array"], "items": {"type": "string"},
                "description": "More statistics, as `linkwave describe` names them"},
    "timeout": {"type": "string", "default": "24h", "description": "Real time for each run"},
    "profile": {"type": "boolean", "default": false},
    "slurm": {"type": "object", "additionalProperties": false, "properties": {
      "partition": {"type": "string"},
      "account": {"type": ["string", "integer"]},
      "qos": {"type": "string"},
      "time": {"type": "string", "description": "For each task, such as 30min"},
      "memory": {"type": "string", "description": "For each task, such as 2GiB"},
      "chunk": {"type": "integer", "minimum": 1, "description": "Runs for each task"},
      "array_size": {"type": "integer", "minimum": 1, "default": 1000}}},
    "published": {"anyOf": [{"$ref": "#/definitions/published"},
                            {"type": "array", "items": {"$ref": "#/definitions/published"}}]}
  },
  "definitions": {
    "value": {"type": ["string", "number", "boolean"]},
    "workload": {"type": ["string", "array", "object"],
                 "description": "A generator, a trace, a list of traces, or a platform's section"},
    "range": {"type": "object", "additionalProperties": false, "required": ["from", "to"],
      "oneOf": [{"required": ["step"]}, {"required": ["times"]}],
      "properties": {
        "from": {"$ref": "#/definitions/value"},
        "to": {"$ref": "#/definitions/value"},
        "step": {"$ref": "#/definitions/value"},
        "times": {"type": "integer", "minimum": 2}}},
    "values": {"anyOf": [{"$ref": "#/definitions/value"}, {"$ref": "#/definitions/range"}]},
    "axis": {"anyOf": [{"$ref": "#/definitions/values"},
                       {"type": "array", "minItems": 1, "items": {"$ref": "#/definitions/values"}}]},
    "product": {"type": "object", "minProperties": 1,
      "properties": {
        "workload": {"$ref": "#/definitions/workload"},
        "together": {"anyOf": [{"$ref": "#/definitions/product"},
                               {"type": "array", "items": {"$ref": "#/definitions/product"}}]}},
      "additionalProperties": {"$ref": "#/definitions/axis"}},
    "axes": {"type": ["string", "array"], "items": {"type": "string"}, "minItems": 1},
    "choice": {"type": "object", "description": "Axes, each with a value or a list of them"},
    "published": {"type": "object", "additionalProperties": false,
      "required": ["source", "figure", "tolerance"],
      "properties": {
        "name": {"type": "string"},
        "source": {"$ref": "#/definitions/value", "description": "The table or section"},
        "where": {"$ref": "#/definitions/choice"},
        "figure": {"type": "string"},
        "relative_to": {"$ref": "#/definitions/choice"},
        "excess_over": {"$ref": "#/definitions/choice"},
        "mean_over": {"$ref": "#/definitions/axes"},
        "max_over": {"$ref": "#/definitions/axes"},
        "min_over": {"$ref": "#/definitions/axes"},
        "value": {"$ref": "#/definitions/value"},
        "low": {"$ref": "#/definitions/value"},
        "high": {"$ref": "#/definitions/value"},
        "tolerance": {"$ref": "#/definitions/value"},
        "note": {"type": "string"}}}
  }
}
)json";
}

}  // namespace linkwave
