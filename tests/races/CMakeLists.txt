# Declared in every build, so that the linters know their flags.
add_library(known_order OBJECT EXCLUDE_FROM_ALL glib_order.c nng_order.c)
target_compile_definitions(known_order PRIVATE _GNU_SOURCE)
parlor_packages(known_order PRIVATE glib-2.0)

if(PARLOR_SANITIZERS MATCHES thread)
    set(wrapped mutex_lock mutex_unlock cond_wait cond_wait_until async_queue_push
        async_queue_try_pop async_queue_timeout_pop thread_pool_new thread_pool_push
        thread_pool_free atomic_rc_box_release_full)
    list(TRANSFORM wrapped PREPEND LINKER:--wrap=g_)
    target_link_options(parlor_base INTERFACE ${wrapped})
    target_link_libraries(parlor_base INTERFACE $<TARGET_OBJECTS:known_order>)
    add_dependencies(parlor_base known_order)

    # What the tests of scripts/races need.
    file(GLOB games RELATIVE "${PROJECT_SOURCE_DIR}/plugins" "${PROJECT_SOURCE_DIR}/plugins/*/rules")
    list(TRANSFORM games REPLACE "/rules" "")
    add_custom_target(threaded_tests)
    add_dependencies(threaded_tests parlor parlor-server parlor-sandbox ${games} pebbles revised tug
        net_call net_echo netcode_remote_player test_net_loop test_netcode_authority
        test_server_mirror test_core_realtime test_core_review test_core_search test_core_table)
endif()
