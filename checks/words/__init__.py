"""What every kind of word puzzle needs: spelling, pools and blocked words."""
