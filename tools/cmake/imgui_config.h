// Dear ImGui's compile-time settings.
#pragma once

#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_DEFINE_MATH_OPERATORS
// A tall window full of text has more vertices than 16 bits can count, and WebGL cannot offset them.
#define ImDrawIdx unsigned int

// Assertions stay on in every build.
#include <cstdio>
#include <cstdlib>

[[noreturn, gnu::cold, gnu::noinline]] inline void imgui_assertion_failed(const char* file, int line) {
    std::fprintf(stderr, "ImGui assertion failed at %s:%d\n", file, line);
    std::abort();
}

#ifdef __FILE_NAME__
#define IM_ASSERT(condition) ((condition) ? void() : imgui_assertion_failed(__FILE_NAME__, __LINE__))
#else
#define IM_ASSERT(condition) ((condition) ? void() : imgui_assertion_failed(__FILE__, __LINE__))
#endif
