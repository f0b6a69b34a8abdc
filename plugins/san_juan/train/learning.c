#include "train/learning.h"

#include <math.h>

enum {
    RUNS_A_PACE = 4096, /* how long the paces stand */
    FIRST_RUNS = 100    /* made up, with every input set, so that all paces start at 1 */
};

static const float OUTPUT_PACE = 0.3f, RAREST = 0.01f;

/* One run of a network, kept for the way back. */
typedef struct Run {
    SjFirstLayer first;
    SjSecondLayer second;
    const SjInputs *town, *hand;
} Run;

static void fill(float *weights, int count, float range, ParlorChance *chance)
{
    for (int i = 0; i < count; i++)
        weights[i] = parlor_chance_between(chance, -range, range);
}

static void randomise(SjNetwork *network, ParlorChance *chance)
{
    for (int input = 0; input < SJ_INPUTS; input++)
        fill(network->from_input[input].units, SJ_FIRST_UNITS, 0.08f, chance);
    for (int unit = 0; unit < SJ_FIRST_UNITS; unit++)
        fill(network->from_first[unit].units, SJ_SECOND_UNITS, 0.25f, chance);
    for (int unit = 0; unit < SJ_SECOND_UNITS; unit++)
        network->second_bias.units[unit] = 0.1f;
    for (int output = 0; output < SJ_OUTPUTS; output++)
        fill(network->to_output[output].units, SJ_SECOND_UNITS, 0.25f, chance);
}

void sj_enrol(SjStudent *student, SjJudge *judge, ParlorChance *chance)
{
    *student = (SjStudent){judge};
    randomise(&judge->strength, chance);
    randomise(&judge->roles, chance);
}

static void set_paces(SjStudent *student)
{
    for (int input = 0; input < SJ_INPUTS; input++) {
        double mean = (student->heard[input] + FIRST_RUNS) / (double)(student->runs + FIRST_RUNS);
        student->pace[input] = 1 / sqrtf((float)mean + RAREST);
    }
}

static void run_forward(const SjNetwork *network, const SjInputs *town, const SjInputs *hand,
                        Run *run)
{
    *run = (Run){.town = town, .hand = hand};
    sj_network_add(network, town, &run->first);
    sj_network_add(network, hand, &run->first);
    sj_network_fire(network, &run->first, &run->second);
}

SJ_FOLDED void add_scaled(float *to, const float *from, float scale, int vectors)
{
    for (int i = 0; i < vectors; i++)
        ((SjLanes *)to)[i] += scale * ((const SjLanes *)from)[i];
}

SJ_FOLDED void move_inputs(SjStudent *student, SjNetwork *network, const SjInputs *inputs,
                           const SjFirstLayer *step)
{
    for (int i = 0; i < inputs->count; i++) {
        int index = inputs->of[i].index;
        float value = sj_input_value(inputs->of[i]);
        student->heard[index] += (double)(value * value);
        add_scaled(network->from_input[index].units, step->units, value * student->pace[index],
                   SJ_FIRST_VECTORS);
    }
}

/* `steps` say how each of the outputs should move. */
SJ_WIDE static void run_back(SjStudent *student, SjNetwork *network, const Run *run,
                             const int *outputs, const float *steps, int count)
{
    if (student->runs++ % RUNS_A_PACE == 0)
        set_paces(student);
    SjSecondLayer second = {{0}};
    for (int i = 0; i < count; i++) {
        float *weights = network->to_output[outputs[i]].units;
        add_scaled(second.units, weights, steps[i], SJ_SECOND_VECTORS);
        add_scaled(weights, run->second.units, OUTPUT_PACE * steps[i], SJ_SECOND_VECTORS);
    }
    for (int unit = 0; unit < SJ_SECOND_UNITS; unit++)
        second.units[unit] = run->second.units[unit] > 0 ? second.units[unit] : 0;
    add_scaled(network->second_bias.units, second.units, 1, SJ_SECOND_VECTORS);

    int firing[SJ_FIRST_UNITS], firing_count = 0;
    for (int unit = 0; unit < SJ_FIRST_UNITS; unit++) {
        firing[firing_count] = unit;
        firing_count += run->first.units[unit] > 0;
    }
    SjFirstLayer first = {{0}};
    for (int i = 0; i < firing_count; i++) {
        SjSecondLayer *weights = &network->from_first[firing[i]];
        first.units[firing[i]] = sj_dot(weights, &second);
        add_scaled(weights->units, second.units, run->first.units[firing[i]], SJ_SECOND_VECTORS);
    }
    move_inputs(student, network, run->town, &first);
    move_inputs(student, network, run->hand, &first);
}

void sj_expect(const SjJudge *judge, const SjPositionLesson *lesson, float rewards[SJ_MAX_SEATS])
{
    for (int seat = 0; seat < lesson->seats; seat++) {
        Run run;
        run_forward(&judge->strength, &lesson->of[seat].town, &lesson->of[seat].hand, &run);
        rewards[seat] = sj_strength(judge, &run.second, lesson->of[seat].score);
    }
    sj_softmax(rewards, lesson->seats);
}

/* By cross-entropy. */
void sj_learn_position(SjStudent *student, const SjPositionLesson *lesson, ParlorSeats hidden_hands,
                       float rate)
{
    SjJudge *judge = student->judge;
    Run runs[SJ_MAX_SEATS];
    SjInputs hidden[SJ_MAX_SEATS];
    float shares[SJ_MAX_SEATS] = {0};
    int seats = lesson->seats;
    for (int seat = 0; seat < seats; seat++) {
        const SjSeatInputs *inputs = &lesson->of[seat];
        sj_hidden_hand_inputs(inputs->hand_size, &hidden[seat]);
        run_forward(&judge->strength, &inputs->town,
                    parlor_seats_have(hidden_hands, seat) ? &hidden[seat] : &inputs->hand,
                    &runs[seat]);
        shares[seat] = sj_strength(judge, &runs[seat].second, inputs->score);
    }
    sj_softmax(shares, seats);
    for (int seat = 0; seat < seats; seat++) {
        float step = rate * (lesson->rewards[seat] - shares[seat]);
        run_back(student, &judge->strength, &runs[seat], &(int){0}, &step, 1);
    }
}

/* By squared error. Only the differences between the roles count. */
void sj_learn_pick(SjStudent *student, const SjPickLesson *lesson, float rate)
{
    SjJudge *judge = student->judge;
    Run run;
    run_forward(&judge->roles, &lesson->picker.town, &lesson->picker.hand, &run);
    float steps[SJ_OUTPUTS], mean = 0;
    for (int i = 0; i < lesson->count; i++) {
        steps[i] =
            lesson->gains[i] - sj_network_output(&judge->roles, &run.second, lesson->outputs[i]);
        mean += steps[i] / (float)lesson->count;
    }
    for (int i = 0; i < lesson->count; i++)
        steps[i] = rate * (steps[i] - mean);
    run_back(student, &judge->roles, &run, lesson->outputs, steps, lesson->count);
}
