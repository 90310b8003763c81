# Carrera Erazo (1999), section 6.1.2.
format: 1
description: OWCache, which is a paging OPTNET with a fiber ring as a write cache for its disks
include: [optnet, paged-star, page-ring]
