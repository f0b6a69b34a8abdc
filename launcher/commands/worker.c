/* parlor worker */
#include "queue/worker.h"
#include "commands/commands.h"
#include "context/cluster_flags.h"
#include "context/long_work.h"

bool parlor_command_worker(const ParlorContext *context, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    ParlorQueueWorkerDesc desc = {
        context->catalog,
        .jobs = parlor_flag_number(arguments, PARLOR_FLAG_JOBS,
                                   MIN((int)g_get_num_processors(), PARLOR_MOST_WORKER_JOBS)),
        parlor_catch_stop()};
    if (!parlor_flag_given(arguments, PARLOR_FLAG_CLUSTER))
        return parlor_fail_usage(error, "`parlor worker` needs --cluster NATS_URL, as in: parlor "
                                        "worker --cluster nats://10.0.0.5");
    return parlor_read_cluster_flags(arguments, &desc.cluster, error) &&
           parlor_work_on_queue(&desc, error);
}
