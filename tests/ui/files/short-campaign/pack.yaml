name: A short campaign
campaigns: [campaign.yaml]
