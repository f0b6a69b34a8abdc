/* Written by tests/san_juan/tune.c. */
#include "bots/weights.h"

// clang-format off
const SjWeights sj_medium_weights = {
    .money = 1.08f,
    .money_early = 1.16f,
    .overflow = 0.55f,
    .site = 1.70f,
    .site_early = -0.04f,
    .site_behind = 0.37f,
    .cover = -0.42f,
    .same_good = -0.54f,
    .planned = 0.14f,
    .finish = 0.35f,
    .last_build = 0.05f,
    .cost_in_hand = 0.83f,
    .out_of_reach = 0.23f,
    .wanted_from = 2.20f,
    .regret = 0.66f,
    .build_gain = 0.45f,
    .privilege = 0.97f,
    .poor_hand = 0.45f,
    .archive = -0.02f,
    .trader_follows = -0.33f,
    .saved_library = 0.31f,
    .spent_good = 0.50f,
    .swap_below = 1.24f,
    .tuck = 1.40f,
    .bank_wait = 6.06f,
    .roles = {
        { 0.17f,  0.04f, -0.19f,  0.04f,  0.08f,  0.24f, -0.30f}, /* builder */
        { 0.01f,  0.09f,  0.04f,  0.60f,  1.08f, -0.09f,  0.15f}, /* producer */
        {-0.40f, -0.24f,  0.15f,  1.20f,  0.87f,  0.03f, -0.35f}, /* trader */
        { 0.09f,  0.01f, -0.16f,  0.42f,  0.78f,  0.28f,  0.42f}, /* councillor */
        { 0.98f,  1.15f,  0.79f, -0.25f,  1.08f,  0.04f, -0.33f}, /* prospector */
    },
    .cards = {
        {-0.61f, -0.47f,  2.08f, -2.81f}, /* indigo_plant */
        {-0.72f,  1.09f,  2.16f, -2.70f}, /* sugar_mill */
        { 0.10f,  4.26f,  0.34f, -1.96f}, /* tobacco_storage */
        { 0.05f,  6.36f, -1.85f, -2.44f}, /* coffee_roaster */
        { 2.42f,  7.01f, -1.83f, -3.22f}, /* silver_smelter */
        {-0.42f,  2.07f,  2.40f,  1.05f}, /* smithy */
        {-0.06f,  4.44f, -0.44f,  2.73f}, /* gold_mine */
        {-0.49f, -0.33f,  1.06f,  1.06f}, /* archive */
        {-0.31f,  7.39f,  1.33f,  1.12f}, /* poor_house */
        {-1.31f,  3.17f,  1.96f, -0.56f}, /* black_market */
        {-1.25f,  1.02f,  2.39f, -0.06f}, /* trading_post */
        { 0.08f,  2.07f,  5.98f, -1.37f}, /* well */
        {-1.20f,  1.24f,  1.32f, -0.51f}, /* market_stand */
        { 0.10f, -0.57f,  4.39f,  0.14f}, /* crane */
        { 2.93f, -1.22f,  1.17f, -0.10f}, /* chapel */
        { 0.24f,  2.22f,  5.45f,  0.24f}, /* tower */
        { 1.06f,  0.29f,  3.90f, -0.43f}, /* aqueduct */
        { 2.78f,  6.44f,  0.33f,  2.69f}, /* carpenter */
        { 1.33f,  9.07f, -4.77f,  2.28f}, /* prefecture */
        { 1.06f,  5.53f,  1.29f, -2.20f}, /* market_hall */
        { 4.86f,  7.15f,  2.17f,  4.02f}, /* quarry */
        { 3.34f, 10.08f, -0.45f, -0.18f}, /* library */
        { 2.62f, -2.75f,  3.43f,  2.89f}, /* statue */
        { 3.03f, -1.66f,  2.84f,  2.55f}, /* victory_column */
        { 4.03f, -1.75f,  1.40f,  1.83f}, /* hero */
        { 3.66f,  4.66f,  1.46f,  0.02f}, /* guild_hall */
        { 4.70f,  4.79f,  1.75f, 10.32f}, /* city_hall */
        { 3.41f,  4.97f,  0.31f,  1.66f}, /* triumphal_arch */
        { 4.14f,  4.44f, -0.01f,  1.55f}, /* palace */
        { 0.44f,  0.17f,  0.93f,  1.64f}, /* guard_room */
        {-0.19f,  4.49f,  1.34f,  1.48f}, /* office_building */
        {-2.39f,  3.31f,  2.20f,  1.07f}, /* hut */
        {-1.60f,  6.51f,  1.53f,  0.48f}, /* tavern */
        { 1.79f, -2.02f,  1.72f, -1.59f}, /* park */
        { 1.43f,  8.51f, -1.92f,  3.76f}, /* customs_office */
        { 2.71f, -0.11f, -0.30f, -2.13f}, /* bank */
        { 3.45f,  4.00f,  1.33f, -0.60f}, /* harbor */
        { 5.38f,  7.71f, -4.16f, -2.70f}, /* goldsmith */
        { 4.03f,  3.27f,  4.37f,  1.41f}, /* residence */
        { 7.85f,  5.14f,  1.70f, -0.35f}, /* cathedral */
    },
};
// clang-format on
