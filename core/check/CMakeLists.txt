parlor_module(check
    SOURCES actions.c board.c bots.c check.c child.c course.c debugger.c description.c ledger.c
            mistakes.c run.c samples.c shrink.c spans.c states.c survey.c telltales.c trial.c
            tripwires.c views.c world.c
    USES match)
