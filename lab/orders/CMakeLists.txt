add_executable(read_orders read_orders.c)
target_link_libraries(read_orders PRIVATE teamai_arena)
set_target_properties(read_orders PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")

add_executable(roles_benchmark "${teamai_SOURCE_DIR}/lab/benchmarks/roles.c" player.c)
target_include_directories(roles_benchmark PRIVATE "${teamai_SOURCE_DIR}")
target_link_libraries(roles_benchmark PRIVATE teamai_arena)
set_target_properties(roles_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
