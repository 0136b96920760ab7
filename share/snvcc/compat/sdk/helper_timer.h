/* Stands in for the SDK samples' header of this name: a stopwatch in milliseconds. */
#ifndef SNVCC_HELPER_TIMER_H
#define SNVCC_HELPER_TIMER_H
#include <sys/time.h>
#include <time.h>

class StopWatchInterface
{
  public:
    StopWatchInterface() : started(0), total(0), laps(0), running(false)
    {
    }
    void start()
    {
        started = now();
        running = true;
    }
    void stop()
    {
        total = getTime();
        running = false;
        laps++;
    }
    void reset()
    {
        started = now();
        total = 0;
        laps = 0;
    }
    float getTime() const
    {
        return static_cast<float>(total + (running ? now() - started : 0));
    }
    float getAverageTime() const
    {
        return laps ? static_cast<float>(total / laps) : 0;
    }

  private:
    static double now()
    {
        timespec time;
        clock_gettime(CLOCK_MONOTONIC, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }
    double started, total;
    int laps;
    bool running;
};

inline bool sdkCreateTimer(StopWatchInterface **timer)
{
    *timer = new StopWatchInterface;
    return true;
}

inline bool sdkDeleteTimer(StopWatchInterface **timer)
{
    delete *timer;
    *timer = 0;
    return true;
}

inline bool sdkStartTimer(StopWatchInterface **timer)
{
    if (*timer)
        (*timer)->start();
    return true;
}

inline bool sdkStopTimer(StopWatchInterface **timer)
{
    if (*timer)
        (*timer)->stop();
    return true;
}

inline bool sdkResetTimer(StopWatchInterface **timer)
{
    if (*timer)
        (*timer)->reset();
    return true;
}

inline float sdkGetTimerValue(StopWatchInterface **timer)
{
    return *timer ? (*timer)->getTime() : 0;
}

inline float sdkGetAverageTimerValue(StopWatchInterface **timer)
{
    return *timer ? (*timer)->getAverageTime() : 0;
}

#endif
