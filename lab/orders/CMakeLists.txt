add_executable(read_orders read_orders.c)
target_link_libraries(read_orders PRIVATE teamai_arena)
set_target_properties(read_orders PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${teamai_BINARY_DIR}")
