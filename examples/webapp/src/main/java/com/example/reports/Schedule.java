package com.example.reports;

import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import java.io.IOException;
import org.quartz.CronScheduleBuilder;
import org.quartz.JobBuilder;
import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.quartz.Trigger;
import org.quartz.TriggerBuilder;
import org.quartz.impl.StdSchedulerFactory;
import org.samovar.engine.Engine;

/** Starts Quartz with the application, and stops it and the engine with it. */
public final class Schedule implements ServletContextListener {
    private final Engine engine = new Engine();
    private Scheduler scheduler;

    @Override
    public void contextInitialized(ServletContextEvent event) {
        try {
            Settings settings = new Settings(event.getServletContext().getInitParameter("settings"));
            ReportJob job = new ReportJob(engine, engine.load("classpath:etl/daily-report.kjb"), settings.runOptions());
            Trigger trigger = TriggerBuilder.newTrigger()
                    .withSchedule(CronScheduleBuilder.cronSchedule(settings.schedule()))
                    .build();
            scheduler = StdSchedulerFactory.getDefaultScheduler();
            scheduler.setJobFactory((_, _) -> job);
            scheduler.scheduleJob(JobBuilder.newJob(ReportJob.class).build(), trigger);
            scheduler.start();
        } catch (IOException | SchedulerException e) {
            throw new IllegalStateException("Cannot schedule the report: " + e, e);
        }
    }

    @Override
    public void contextDestroyed(ServletContextEvent event) {
        try {
            try {
                // First, since it cancels a running job, for which Quartz would wait.
                engine.close();
            } finally {
                if (scheduler != null) {
                    scheduler.shutdown(true);
                }
            }
        } catch (IOException | SchedulerException e) {
            event.getServletContext().log("Cannot stop the report's schedule.", e);
        }
    }
}
