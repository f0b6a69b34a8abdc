/* Written by tests/san_juan/tune.c. */
#include "bots/weights.h"

// clang-format off
const SjWeights sj_medium_weights = {
    .money = 0.91f,
    .money_early = 1.13f,
    .overflow = 0.42f,
    .site = 1.42f,
    .site_early = 0.05f,
    .site_behind = 0.25f,
    .cover = -0.34f,
    .same_good = -0.62f,
    .planned = 0.04f,
    .finish = 0.53f,
    .last_build = 0.31f,
    .cost_in_hand = 0.86f,
    .out_of_reach = 0.15f,
    .wanted_from = 2.20f,
    .regret = 0.83f,
    .build_gain = 0.49f,
    .privilege = 0.85f,
    .poor_hand = 0.54f,
    .archive = 0.06f,
    .trader_follows = -0.44f,
    .saved_library = 0.29f,
    .spent_good = 0.61f,
    .swap_below = 1.19f,
    .tuck = 1.18f,
    .bank_wait = 6.04f,
    .roles = {
        {-0.07f, -0.22f, -0.11f, -0.21f,  0.06f,  0.12f, -0.12f}, /* builder */
        { 0.11f, -0.07f,  0.13f,  0.67f,  1.15f, -0.13f,  0.28f}, /* producer */
        {-0.30f, -0.22f,  0.10f,  1.18f,  0.94f, -0.07f, -0.22f}, /* trader */
        { 0.21f, -0.03f, -0.01f,  0.44f,  0.92f,  0.14f,  0.41f}, /* councillor */
        { 0.85f,  0.90f,  0.73f, -0.22f,  0.63f,  0.08f, -0.15f}, /* prospector */
    },
    .cards = {
        {-0.59f,  0.09f,  1.05f, -2.40f}, /* indigo_plant */
        {-1.29f,  1.68f,  1.55f, -1.00f}, /* sugar_mill */
        { 0.01f,  4.01f, -0.38f, -1.09f}, /* tobacco_storage */
        { 0.69f,  5.72f, -0.85f, -3.21f}, /* coffee_roaster */
        { 2.09f,  6.09f, -2.71f, -2.52f}, /* silver_smelter */
        {-1.19f,  3.50f,  2.76f,  1.99f}, /* smithy */
        { 1.23f,  3.12f, -0.58f,  1.76f}, /* gold_mine */
        {-0.22f, -0.11f,  1.71f,  0.71f}, /* archive */
        {-0.38f,  7.10f,  0.87f,  1.40f}, /* poor_house */
        {-1.27f,  2.85f,  1.15f,  0.24f}, /* black_market */
        {-1.21f,  0.94f,  2.72f,  0.56f}, /* trading_post */
        { 0.15f,  1.58f,  4.91f, -2.36f}, /* well */
        {-1.35f,  0.98f,  1.82f,  0.78f}, /* market_stand */
        {-0.05f, -1.01f,  4.58f,  1.07f}, /* crane */
        { 2.27f, -0.47f,  0.76f,  0.56f}, /* chapel */
        {-0.38f,  2.28f,  5.11f,  0.30f}, /* tower */
        { 0.21f,  1.31f,  2.39f, -0.36f}, /* aqueduct */
        { 2.42f,  6.40f, -0.48f,  1.59f}, /* carpenter */
        { 1.27f,  8.36f, -4.38f,  2.17f}, /* prefecture */
        { 0.27f,  5.21f, -0.50f, -1.12f}, /* market_hall */
        { 4.07f,  7.35f,  1.61f,  2.81f}, /* quarry */
        { 2.35f, 11.06f,  0.80f, -1.07f}, /* library */
        { 2.42f, -2.91f,  1.73f,  1.70f}, /* statue */
        { 2.61f, -0.69f,  2.29f,  1.31f}, /* victory_column */
        { 3.38f, -2.03f,  0.48f,  1.91f}, /* hero */
        { 2.31f,  5.73f,  0.64f, -0.63f}, /* guild_hall */
        { 3.68f,  5.37f,  1.42f,  7.25f}, /* city_hall */
        { 2.41f,  3.86f,  0.30f,  1.00f}, /* triumphal_arch */
        { 2.82f,  4.90f,  1.54f,  1.50f}, /* palace */
        {-0.06f,  0.64f,  0.73f,  1.74f}, /* guard_room */
        {-0.24f,  3.91f,  0.82f,  1.21f}, /* office_building */
        {-2.85f,  3.85f,  2.45f,  0.62f}, /* hut */
        {-1.72f,  5.92f,  2.10f,  0.86f}, /* tavern */
        { 1.12f, -1.78f,  2.38f, -2.10f}, /* park */
        { 1.11f,  8.83f, -1.85f,  4.04f}, /* customs_office */
        { 2.80f,  0.44f,  0.65f, -1.48f}, /* bank */
        { 3.02f,  3.96f,  2.58f, -0.48f}, /* harbor */
        { 4.34f,  6.98f, -3.75f, -1.30f}, /* goldsmith */
        { 3.14f,  2.84f,  4.49f,  0.93f}, /* residence */
        { 6.98f,  4.62f,  0.89f, -0.66f}, /* cathedral */
    },
};
// clang-format on
