# Each run is one task of a job array. Add what your site needs, such as partition, account and gres.
defaults:
  - submitit_slurm

timeout_min: 240
cpus_per_task: 4
mem_gb: 8
array_parallelism: 8
max_num_timeout: 10  # a task that runs out of time is queued again, and resumes from the cache
