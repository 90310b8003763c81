add_executable(embedded_run embedded_run.cpp)
target_link_libraries(embedded_run PRIVATE linkwave::netlist)

add_executable(wave_stimulus wave_stimulus.cpp)
target_link_libraries(wave_stimulus PRIVATE linkwave::kernel linkwave::waves)

add_custom_target(benchmark_programs DEPENDS linkwave embedded_run wave_stimulus)
